"""WebSockets, and the subscriptions that wake them."""
