"""The lessons' practice: which positions they deal, and how they judge an answer."""
