"""The web server: routes, sockets, identity, limits and the CPU players' turns."""
