"""The page: a server-rendered face over `app`, for this machine alone."""
