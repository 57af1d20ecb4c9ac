"""Typed chat, for any page that has a socket. It knows nothing of rooms, and leaves delivery to its caller.

To add it to a page, as arena/relay/talk.py and static/arena/room/talk.js do:

1. Name the chat with a `lines.Chat`. When a socket opens, send it `speaking.history(chat)`, unless that is None.
2. For each `say`, call `speaking.say` and send the result to every socket of the page. If it raises a `Refusal`,
   send `speaking.refusal(…)` to the sender alone.
3. In the template, link chat/chat.css and use `{% chat_panel %}` from `chat_tags`.
4. In the script, pass the `chat` and `chat-refusal` messages to a `ChatPanel` from static/chat/panel.js.
"""
