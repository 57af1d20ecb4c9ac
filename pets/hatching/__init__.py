"""From a concept or strips of art to a package. Only the page's own modules import Django.

prompts, guides     what to ask an image model or an artist for
hatch               art in, checked package out: artwork → keying → frames → fitting → compose
install, remote     into the Codex app's folder; from and to a site
arguments           what the `pet` command takes
"""
