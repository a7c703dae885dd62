"""Episodes that are derived from a crawl's graph, without the device."""
