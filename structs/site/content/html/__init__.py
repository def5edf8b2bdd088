"""The HTML of the custom nodes: highlighted C, diagrams and controls."""
