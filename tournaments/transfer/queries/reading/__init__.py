"""Reading lists of players and results as people save them. Nothing here touches the database."""
