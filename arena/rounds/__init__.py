"""One fight, from its launch to its verdict. A round needs no room."""
