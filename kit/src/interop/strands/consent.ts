// Strands has no engine, so its approvals are sentences. Each becomes an approval step, or a question for a person.

const CONSENT = '(?:approval|confirmation|permission|consent|sign-?off|authori[sz]ation|go-ahead)';
const PERSON = '(?:user|human|person|operator|owner|manager|supervisor|approver|reviewer|customer|lead)';
const AGREES = '(?:approv|confirm|authori[sz]|sign(?:s|ed)?[ -]off|agree)';

const ASKS_A_PERSON = new RegExp(
  [
    String.raw`\b(?:get|obtain|seek|secure|request|requires?|needs?|receive|await|(?:wait(?:ing)?|ask|pause|prompt)\b.{0,30}\bfor|until|only (?:after|with|once))\b.{0,60}\b${CONSENT}\b`,
    String.raw`\b(?:not|never)\b.{0,300}\bwithout\b.{0,40}\b(?:${CONSENT}|explicit (?:user )?direction)\b`,
    String.raw`\b${CONSENT}\b.{0,40}\b(?:is|are) (?:required|needed|mandatory)\b`,
    String.raw`\b${PERSON}s? (?:to |must |has |have |explicitly )*${AGREES}(?:e|s|es|ed|d)?\b`,
    String.raw`\b${AGREES}\w*\b.{0,60}\b(?:with|by) (?:the |an? |your )?(?:\w+ )?${PERSON}\b`,
    String.raw`\bmust be (?:approved|authori[sz]ed|signed off)\b`,
  ].join('|'),
  'i',
);
const NAMES_WHAT_FOLLOWS = /\b(?:proceed(?:ing)?|continu(?:e|ing)|mov(?:e|ing) on) to\b|\bnext step\b/i;
const BEFORE_GOING_ON = /\b(?:before|not)\b.{0,20}\b(?:proceed|continu|mov(?:e|ing) on)/i;
const TITLE_OF_A_CHECKPOINT = /approv|confirm|review|sign.?off|authori[sz]|checkpoint/i;
/** "Confirm and send" also does the thing that needs the approval. */
const TITLE_OF_TWO_THINGS = /\b(?:and|then)\b|[&,]/i;

export function asksAPerson(line: string): boolean {
  return ASKS_A_PERSON.test(line);
}

/** Whether the approval that `line` asks for comes after its step. One in the middle of a step has no place in a flow. */
export function isBetweenSteps(line: string, title: string): boolean {
  if (NAMES_WHAT_FOLLOWS.test(line)) return true;
  return BEFORE_GOING_ON.test(line) && TITLE_OF_A_CHECKPOINT.test(title) && !TITLE_OF_TWO_THINGS.test(title);
}
