"""The solver, which sees every card, and proves a position winnable or lost."""
