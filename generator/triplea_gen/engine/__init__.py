"""Drive the user's TripleA without a screen.

    with Worker(find_installation()) as worker:
        game = worker.open(Path("my_map/map/games/my_game.xml"))
        game.set_owner("Egypt", "Italians")
        game.play_round()
        print(game.snapshot().resources)

`locate`, `worker` and `records` run in the caller's process. Every other module runs in the worker's, beside the JVM.
"""
