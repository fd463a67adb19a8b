create table raw.word_list as
from {{ lines_of(packages.file("word-list", "words.txt")) }} select line as word;
