"""What there is to find: recipes, bakeries and awards. Plain data, with no drawing."""
