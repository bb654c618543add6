"""A thin client for Spotify's Web API, as a personal app sees it."""
