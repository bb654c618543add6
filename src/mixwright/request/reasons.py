"""Why words were left unread, each with a next step."""

TRY = 'Wordings that work: "20 songs", "no Drake", "only the 90s", "max 2 per artist", "4 minutes each".'
FIGURE = f"It is not clear what this figure counts. {TRY}"
A_RULE = "This sounds like a rule, but not one that can be read."
STRICT = f"{A_RULE} {TRY}"
SUSPECT = "These words may hold a rule that was not read."
UNMEANT = 'This was read as "{0}", which may not be meant. Say it in a clause of its own, or leave it out.'
RECAST = "These words could be read in several ways, so check the rules."
SUSPECTED_FACT = "This may ask for something that a library does not record. Name artists or genres instead."
UNCHECKABLE = "A library does not record this, so it cannot be promised. Name artists or genres instead."
FOREIGN = "Without a language model, only English is read. Set MIXWRIGHT_MODEL, or say it in English."
RIVALS = "That could be more than one artist. Give the full name."
NEAR = "Did you mean {0}? Give the name in full, in quotation marks."
MISCOUNT = "Fewer names than that were found in the library. Check their spelling."
NO_ALBUM = 'No album of that name was found. Try: from the album "Its Name".'
NO_NAME = "No song, album or artist of that name was found. Check the spelling."
NO_FIELD = 'It is not clear what to sort by. Try "sorted by year, oldest first".'
UNCOUNTABLE = "A mood cannot be counted. Give a share of a genre, an artist or a decade."
ADRIFT = 'It is not clear what to do with {0}. Say "only {0}", "no {0}", "with {0}" or "like {0}".'
WHEN = 'It is not clear when that was. Try "added in 2020" or "added since March".'
IMPOSSIBLE = "No playlist can have this figure. Shares run up to 100%, and places count from 1."
PASSED_OVER = 'Check that the rules cover "{}".'
