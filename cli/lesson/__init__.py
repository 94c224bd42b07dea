"""Guided first games, played on the open dealer with stacked cards."""
