"""What PixLinks looks and sounds like."""
