-- A dictionary of the site's own takes the place of the sources as guesses. They still tell names and lemmas.
create view stage.forms as
from raw.own_forms select *, true as is_guess
union all
from raw.forms select *, {{ not (language.settings.dictionary or language.file.dictionary) }};
