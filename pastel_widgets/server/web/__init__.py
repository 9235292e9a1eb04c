"""What a browser can reach: the page, its scripts and the websocket, and who may have them."""
