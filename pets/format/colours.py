"""The site's colours, for the pictures that the server draws. They match static/css/tokens.css."""

BACKGROUND, SURFACE, PANEL, LINE = "#0d0b1a", "#17142b", "#221e3d", "#332d57"
TEXT, MUTED, ACCENT, ON_ACCENT = "#f3f0ff", "#aba4d0", "#c6ff3e", "#141c00"
ERROR, WARNING = "#ff7b8e", "#ffc857"
