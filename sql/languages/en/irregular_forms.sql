-- WordNet's package has no irregular forms, so these are our own (model-labelled). The base comes first.
create table stage.irregular_forms as
with families as (
    select 'verb' as part_of_speech, unnest(string_split('
        arise arose arisen, awake awoke awoken, be am are is was were been, bear bore borne, beat beaten,
        become became, befall befell befallen, beget begat begot begotten, begin began begun, behold beheld,
        bend bent, beset, bet, bid bade bidden, bind bound, bite bit bitten, bleed bled, blow blew blown,
        break broke broken, breed bred, bring brought, broadcast, build built, burst, buy bought, cast,
        catch caught, choose chose chosen, cling clung, come came, cost, creep crept, cut, deal dealt, dig dug,
        do did does done, draw drew drawn, drink drank drunk, drive drove driven, eat ate eaten,
        fall fell fallen, feed fed, feel felt, fight fought, find found, flee fled, fling flung, fly flew flown,
        forbid forbade forbidden, forecast, foresee foresaw foreseen, foretell foretold, forget forgot forgotten,
        forgive forgave forgiven, forgo forwent forgone, forsake forsook forsaken, freeze froze frozen,
        get got gotten, give gave given, go goes went gone, grind ground, grow grew grown, hang hung, have had has,
        hear heard, hide hid hidden, hit, hold held, hurt, keep kept, kneel knelt, know knew known, lay laid,
        lead led, leave left, lend lent, let, lie lay lain, light lit, lose lost, make made, mean meant, meet met,
        mislead misled, mistake mistook mistaken, outdo outdid outdone, outgrow outgrew outgrown,
        overcome overcame, overdo overdid overdone, overhear overheard, override overrode overridden,
        overrun overran, oversee oversaw overseen, overtake overtook overtaken, overthrow overthrew overthrown,
        partake partook partaken, pay paid, put, quit, read, rebuild rebuilt, remake remade, repay repaid, reset,
        rewrite rewrote rewritten, rid, ride rode ridden, ring rang rung, rise rose risen, run ran, say said,
        see saw seen, seek sought, sell sold, send sent, set, shake shook shaken, shed, shine shone, shoot shot,
        shrink shrank shrunk, shut, sing sang sung, sink sank sunk, sit sat, slay slew slain, sleep slept,
        slide slid, sling slung, slink slunk, slit, smite smote smitten, speak spoke spoken, speed sped,
        spend spent, spin spun, spit spat, split, spread, spring sprang sprung, stand stood, steal stole stolen,
        stick stuck, sting stung, stink stank stunk, stride strode, strike struck, string strung,
        strive strove striven, swear swore sworn, sweep swept, swim swam swum, swing swung, take took taken,
        teach taught, tear tore torn, tell told, think thought, throw threw thrown, thrust, tread trod trodden,
        undergo underwent undergone, understand understood, undertake undertook undertaken, undo undid undone,
        uphold upheld, upset, wake woke woken, wear wore worn, weave wove woven, weep wept, win won, wind wound,
        withdraw withdrew withdrawn, withhold withheld, withstand withstood, wring wrung, write wrote written,
        burn burnt, dream dreamt, dwell dwelt, lean leant, leap leapt, learn learnt, prove proven, sew sewn,
        show shown, smell smelt, sow sown, spell spelt, spill spilt, spoil spoilt, swell swollen', ',')) as family
    union all
    select 'noun', unnest(string_split('
        alga algae, alumnus alumni, analysis analyses, antenna antennae, appendix appendices, bacterium bacteria,
        cactus cacti, calf calves, child children, crisis crises, criterion criteria, curriculum curricula,
        diagnosis diagnoses, elf elves, focus foci, foot feet, formula formulae, fungus fungi, genus genera,
        goose geese, grandchild grandchildren, half halves, hoof hooves, housewife housewives,
        hypothesis hypotheses, index indices, knife knives, larva larvae, leaf leaves, life lives, loaf loaves,
        locus loci, louse lice, matrix matrices, medium media, midwife midwives, millennium millennia, mouse mice,
        nucleus nuclei, oasis oases, ovum ova, ox oxen, parenthesis parentheses, penny pence,
        phenomenon phenomena, quantum quanta, radius radii, scarf scarves, self selves, shelf shelves,
        spectrum spectra, stimulus stimuli, stratum strata, thesis theses, thief thieves, tooth teeth,
        vertebra vertebrae, vertex vertices, wife wives, wolf wolves', ','))
)

from (from families select part_of_speech, regexp_extract_all(family, '[a-z]+') as members)
select part_of_speech, members[1] as base, members[2:] as forms;
