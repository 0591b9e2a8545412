"""Drive the user's TripleA without a screen.

    with Worker(find_installation()) as worker:
        game = worker.open(Path("my_map/map/games/my_game.xml"))
        game.set_owner("Egypt", "Italians")
        game.play_round()
        print(game.snapshot().resources)

`locate`, `worker`, `pool` and `records` run in the caller's process, and the rest in the worker's, beside the JVM.
"""
