//! The page on which a clip is marked up, and its local server.
