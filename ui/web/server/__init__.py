"""The web server. It holds no game: it guards the door, makes HTML and relays live ink."""
