"""Playing in a drive over HTTP."""


def organise(organiser, players=(), **plan):
    """The path of a new drive that these players have joined."""
    path = f"/api/competitions/{organiser.ok('POST', '/api/competitions', {'level': 'easy'} | plan)['id']}"
    for player in players:
        player.ok("POST", f"{path}/join", {})
    return path


def sit(player, path):
    """Go to the player's table, and say whether they have one."""
    game = player.ok("GET", path)["game"]
    player.game = game and f"/api/games/{game}"
    return bool(game)


def play_out(*players):
    """Finish the hand at one table, where these are all who play, and return its last view."""
    by_seat = {player.view()["seat"]: player for player in players}
    view = players[0].view()
    while view["turn"]:
        player = by_seat[view["turn"]]
        view = player.play(player.view())
    return view
