import { wordsIn } from "./terms";

/** Words that shape a wish, and name nothing that it could be about. */
export const WORDING = new Set(
  wordsIn(`
    block ban banned forbid forbidden deny denied disallow prevent refuse reject protect guard restrict limit confine avoid
    stop keep leave hide hidden freeze frozen lock off away out near hands cats private secret readonly
    allow permit approve approval ask asking confirm confirmation prompt check permission consent sign require need warn tell
    know notify alert remind auto first
    read see look view open access print edit write written wrote modify modified change touch overwrite update alter
    delete remove create add save rewrite
    run ran execute invoke call use using prefer replace swap switch stick go convert favour favor place
    finish done end turn session start working pass succeed fail green clean exit ensure gate try tries retry retries attempt
    time times most give
    commit committed push force merge branch direct straight already exist existing new tracked current
    format lint test fix show error code script named called ending extension variable
    able agent like just one ones some other such thing work get won isn aren doesn shouldn mustn couldn ll re ve d m
    running going say skip wrap startup begin soon contain containing include mention pipe verify apply pause spawn send move
    faster better safer above below project repo repository model query queries hey could thanks circumstances exceptions business
    tool hooks down slow generated blacklist whitelist pre loop iterate translate append nudge towards available
    nobody nothing anyone someone us your their where been still really actually either per
  `),
);
