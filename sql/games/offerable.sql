-- The one door: whatever a game shows first, it takes from here.
create view stage.offerable as
from lexicon where offerable and not (mature and {{ settings.audience }} = 'children');
