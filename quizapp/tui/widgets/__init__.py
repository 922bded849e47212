"""The pieces that screens are made of. A widget knows nothing of the screen that it is on."""
