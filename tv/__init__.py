"""The big screen: one page that follows a room, a tournament or the whole site by itself."""
