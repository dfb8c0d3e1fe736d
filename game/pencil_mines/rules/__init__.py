"""The rules of the game. They know no browser and no storage."""
