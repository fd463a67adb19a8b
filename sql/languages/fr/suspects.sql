create table stage.suspects as
from raw.offensive;
