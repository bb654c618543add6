"""The `eval` commands. Each is imported only when it runs."""

from cyclopts import App

COMMANDS = {
    "requests": ("evaluate_requests:requests", "Measure reading, and how well each arm obeys the rules."),
    "report": ("evaluate_requests:report", "Score a stored evaluation again and write its report."),
    "vibe": ("evaluate_vibe:vibe", "Score playlists against real ones on the same themes."),
    "taste": ("evaluate_taste:taste", "Score discovery against held-out listening."),
    "judge": ("evaluate_judge:judge", "Have a model compare two arms' playlists for vibe."),
    "label": ("evaluate_judge:label", "Compare the same playlists yourself, blinded."),
    "audit": ("evaluate_judge:audit", "Check the judge against your labels."),
}

app = App(name="eval")
for order, (name, (target, summary)) in enumerate(COMMANDS.items()):
    app.command(f"mixwright.cli.{target}", name=name, help=summary, sort_key=order)
