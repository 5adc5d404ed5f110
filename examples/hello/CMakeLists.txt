pocketport_add_game(hello SOURCES main.c)
