"""Reading card text as trigger, target and effect. What is not wholly understood is refused."""
