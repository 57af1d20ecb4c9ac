"""Under `serve`, pages are made in a second process, so that none of them can hold up a fight.

The web process keeps the port and the fights' websockets. It passes everything else on as ASGI messages, over a Unix
socket.
"""
