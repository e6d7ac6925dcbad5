"""Work that no request does itself: thinking, news and chores."""
