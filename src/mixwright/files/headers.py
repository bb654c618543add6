"""The one table of column names: for each field, what exporters and people call it, the likeliest first."""

import unicodedata
from collections.abc import Sequence

from mixwright.music.names import fold

# Exportify's names come first, in English, German, Dutch, Swedish, French, Spanish, Portuguese, Italian,
# Turkish, Greek, Japanese and Arabic.
_NAMES = {
    "link": "Track URI|Track-URI|Nummer URI|Låtens URI|URI du titre|URI de la canción|URI da faixa"
    "|URI della traccia|Parça URI|URI κομματιού|トラックURI|رابط الأغنية (URI)|Spotify URI|Track ID"
    "|Spotify ID|Spotify Track ID|Spotify Track URI|Track URL|Spotify URL|Spotify Link|URI|URL|Link|ID",
    "title": "Track Name|Track-Name|Nummernaam|Låtens namn|Nom du titre|Nombre de la canción|Nome da faixa"
    "|Nome della traccia|Parça Adı|Όνομα κομματιού|トラック名|اسم الأغنية|Track Title|Song Title"
    "|Song Name|Title|Song|Track|Titel|Titre|Título|Titolo|Canción|Name",
    "artists": "Artist Name(s)|Künstlername(n)|Naam van artiest|Artistens namn|Nom(s) de l'artiste"
    "|Nombre(s) del artista|Nome(s) do artista|Nome dell'artista|Sanatçı Adı|Όνομα/τα καλλιτέχνη"
    "|アーティスト名|أسماء الفنانين|Artist Name|Artist Names|Track Artist|Artists|Artist(s)|Artist"
    "|Performer|Band|Künstler|Interpret|Artiste|Artista|Artiest",
    "artist_ids": "Artist URI(s)|Künstler-URI(s)|Artiest-URI|Artistens URI|URI(s) de l'artiste"
    "|URI(s) del artista|URI(s) do artista|URI dell'artista|Sanatçı URI|URI καλλιτέχνη/ων|アーティストURI"
    "|روابط الفنانين (URI)|Artist IDs",
    "album": "Album Name|Album-Name|Naam van album|Albumets namn|Nom de l'album|Nombre del álbum"
    "|Nome do álbum|Nome dell'album|Albüm Adı|Όνομα άλμπουμ|アルバム名|اسم الألبوم|Album Title"
    "|Track Album Name|Album",
    "release_date": "Album Release Date|Veröffentlichungsdatum des Albums|Releasedatum van het album"
    "|Albumets releasedatum|Date de sortie de l'album|Fecha de lanzamiento del álbum"
    "|Data de lançamento do álbum|Data di rilascio dell'album|Albüm Çıkış Tarihi"
    "|Ημερομηνία κυκλοφορίας άλμπουμ|アルバム発売日|تاريخ إصدار الألبوم|Release Date|Album Date"
    "|Track Album Release Date|Released|Release Year|Year",
    "disc_number": "Disc Number|Disc-Nummer|Schijfnummer|Skivnummer|Numéro de disque|Número de disco"
    "|Número do disco|Numero del disco|Disk Numarası|Αριθμός δίσκου|ディスク番号|رقم القرص|Disc",
    "track_number": "Track Number|Track-Nummer|Nummernummer|Låtnummer|Numéro du titre|Número de la canción"
    "|Número da faixa|Numero della traccia|Parça Numarası|Αριθμός κομματιού|トラック番号|رقم الأغنية"
    "|Track No",
    "duration_ms": "Track Duration (ms)|Track-Dauer (ms)|Nummerduur (ms)|Låtlängd (ms)|Durée du titre (ms)"
    "|Duración de la canción (ms)|Duração da faixa (ms)|Durata della traccia (ms)|Parça Süresi (ms)"
    "|Διάρκεια κομματιού (ms)|トラックの長さ（ミリ秒）|مدة الأغنية (بالمللي ثانية)|Duration (ms)"
    "|Length (ms)|Milliseconds",
    "explicit": "Explicit|Explizit|Expliciet|Explicite|Explícito|Explícita|Esplicito|Açık İçerik|Ακατάλληλο"
    "|明示的な内容|صريح|Is Explicit",
    "popularity": "Popularity|Beliebtheit|Populariteit|Popularitet|Popularité|Popularidad|Popularidade"
    "|Popolarità|Popülerlik|Δημοτικότητα|人気度|الشعبية|Track Popularity",
    "isrc": "ISRC|Track ISRC",
    "added": "Added At|Hinzugefügt am|Toegevoegd op|Tillagd vid|Ajouté le|Añadido en|Adicionado em"
    "|Aggiunto il|Eklenme Tarihi|Προστέθηκε στις|追加日時|أضيف في|Date Added|Added On|Added",
    "genres": "Artist Genres|Künstler-Genres|Genres van de artiest|Artistens genrer|Genres de l'artiste"
    "|Géneros del artista|Gêneros do artista|Generi dell'artista|Sanatçı Türleri|Είδη καλλιτέχνη"
    "|アーティストジャンル|أنواع الفنان|Genres|Genre",
    "danceability": "Danceability|Tanzbarkeit|Dansbaarheid|Dansbarhet|Danseabilité|Bailabilidad"
    "|Dançabilidade|Ballabilità|Dans Edilebilirlik|Χορευτικότητα|ダンサビリティ|قابلية الرقص"
    "|Track Feature Danceability",
    "energy": "Energy|Energie|Energi|Énergie|Energía|Energia|Enerji|Ενέργεια|エネルギー|الطاقة"
    "|Track Feature Energy",
    "key": "Key|Tonart|Toonsoort|Tonalité|Tonalidad|Tonalidade|Chiave|Ton|Τονικότητα|キー|المفتاح"
    "|Track Feature Key",
    "loudness": "Loudness|Lautstärke|Luidheid|Ljudstyrka|Volume sonore|Volumen|Volume|Ses Seviyesi|Ένταση"
    "|ラウドネス|مستوى الصوت|Track Feature Loudness",
    "mode": "Mode|Modus|Läge|Modo|Modalità|Mod|Τρόπος|モード|النمط|Track Feature Mode",
    "speechiness": "Speechiness|Sprachanteil|Spraakzaamheid|Talighet|Parlabilité|Hablado|Oralidade"
    "|Linguaggio parlato|Konuşma Oranı|Ομιλητικότητα|スピーチ性|محتوى الكلام|Track Feature Speechiness",
    "acousticness": "Acousticness|Akustik|Akoestiek|Acoustique|Acústica|Acustica|Akustiklik|Ακουστικότητα"
    "|アコースティック性|الطابع الصوتي|Track Feature Acousticness",
    "instrumentalness": "Instrumentalness|Instrumentalität|Instrumentaliteit|Instrumentalhet|Instrumental"
    "|Instrumentalidad|Instrumentalidade|Strumentalità|Enstrümantalite|Οργανοκεντρικότητα"
    "|インストゥルメンタル性|الطابع الآلي|Track Feature Instrumentalness",
    "liveness": "Liveness|Lebendigkeit|Levendigheid|Livlighet|Vivacité|Vivacidad|Vivacidade|Vivacità"
    "|Canlılık|Ζωντάνια|ライブ感|الحيوية|Track Feature Liveness",
    "valence": "Valence|Valenz|Valentie|Valens|Valencia|Valência|Valenza|Duygusallık|Θετικότητα|感情値"
    "|الإيجابية|Track Feature Valence",
    "tempo": "Tempo|Ρυθμός|テンポ|الإيقاع|BPM|Track Feature Tempo",
    "length": "Track Duration|Duration (s)|Duration (sec)|Duration (seconds)|Duration|Length|Total Time"
    "|Time|Seconds",
    "other_artists": "Secondary Artists Names",
    "playlist": "Playlist Name|Playlist",
    "type": "Type",
    "why": "Why",
    "scrobbled": "UTS|Date UTS",
    "played": "UTC Time|Played At|Listened At|Scrobbled At|Scrobble Time|Date Played",
}


def _plain(name: str) -> str:
    return fold(unicodedata.normalize("NFKC", name).upper()).replace(" ", "")


_SPELLINGS = {field: [_plain(name) for name in names.split("|")] for field, names in _NAMES.items()}


def find_columns(header: Sequence[str]) -> dict[str, int]:
    """The place of each field that a header names. Case, accents, spaces and punctuation do not matter."""
    places = {_plain(name): place for place, name in reversed(list(enumerate(header)))}
    found = {field: [places[name] for name in names if name in places] for field, names in _SPELLINGS.items()}
    return {field: candidates[0] for field, candidates in found.items() if candidates}
