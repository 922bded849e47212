"""`quizapp grade`"""

import click
from msgspec.structs import replace

from quizapp import jobs
from quizapp.bank.catalogue import Bank, Entry
from quizapp.cli.options import with_bank, with_format, with_pick
from quizapp.cli.terminal import print_json
from quizapp.formula.limits import TooMuchWork
from quizapp.prose import sentence
from quizapp.typeset.one_line import one_line
from quizapp.typeset.plain import plain
from quizapp.variant import Pick, Verdict


@click.command("grade")
@click.argument("question")
@click.argument("part")
@click.argument("answers", nargs=-1, required=True)
@click.option("--step", metavar="NAME", help="Judge answers to this step of the part.")
@with_pick
@with_format
@with_bank
def command(
    bank: Bank,
    question: str,
    part: str,
    answers: tuple[str, ...],
    step: str | None,
    pick: Pick | None,
    output_format: str,
) -> None:
    """Judge typed ANSWERS to one PART of a variant. Put `--` before them, as they may start with a minus.

    Without --seed, the seed is 0.
    """
    entry = bank.question(question)
    if click.get_current_context().params["seed"] is None:
        if pick is None and jobs.has_draws(bank, entry):
            click.echo("No --seed, --preset or --set is given, so this is the variant of seed 0.", err=True)
        pick = replace(pick or Pick(0), seed=0)
    assert pick
    for verdict in _verdicts(bank, entry, pick, part, answers, step):
        read_as, message = one_line(verdict.read_as), plain(verdict.message)
        if output_format == "json":
            mistakes = [mistake.id for mistake in verdict.mistakes]
            print_json(
                {
                    "verdict": verdict.verdict,
                    "mistakes": mistakes,
                    "read_as": read_as,
                    "message": message,
                    "step": verdict.step,
                }
            )
        else:
            titles = "".join(f" [{mistake.title}]" for mistake in verdict.mistakes)
            click.echo(f"{verdict.verdict}: {read_as}{titles}".removesuffix(": "))
            click.echo("".join(f"  {line}\n" for line in message.splitlines() if line), nl=False)


def _verdicts(
    bank: Bank, entry: Entry, pick: Pick, part: str, answers: tuple[str, ...], step: str | None
) -> list[Verdict]:
    try:
        return jobs.verdicts(bank, entry, pick, part, answers, step)
    except TooMuchWork as error:  # the worker was ended, and the other verdicts went with it
        if error.place:  # the template is at fault, and no answer
            raise
        if len(answers) == 1:
            return [Verdict("unreadable", "", sentence(error.message))]
        return [
            verdict for answer in answers for verdict in _verdicts(bank, entry, pick, part, (answer,), step)
        ]
