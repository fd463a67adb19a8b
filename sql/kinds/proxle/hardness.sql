-- A rare word is slow to come to mind, and one without close neighbours gives weak hints.
create view stage.hardness as
from proxle_answers select word as key, -zipf - 5 * closeness as hardness;
