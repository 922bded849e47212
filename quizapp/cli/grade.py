"""`quizapp grade`"""

import click
from msgspec.structs import replace

from quizapp.bank.catalogue import Bank
from quizapp.cli.options import with_bank, with_format, with_pick
from quizapp.cli.terminal import print_json
from quizapp.typeset.one_line import one_line
from quizapp.typeset.plain import plain
from quizapp.variant import Pick


@click.command("grade")
@click.argument("question")
@click.argument("part")
@click.argument("answers", nargs=-1, required=True)
@with_pick
@with_format
@with_bank
def command(
    bank: Bank, question: str, part: str, answers: tuple[str, ...], pick: Pick | None, output_format: str
) -> None:
    """Judge typed ANSWERS to one PART of a variant. Put `--` before them, as they may start with a minus.

    Without --seed, the seed is 0.
    """
    template = bank.load(bank.question(question))
    from quizapp.grader.responses import judge_for

    if click.get_current_context().params["seed"] is None:
        if pick is None and any(variable.random for variable in template.variables.values()):
            click.echo("No --seed, --preset or --set is given, so this is the variant of seed 0.", err=True)
        pick = replace(pick or Pick(0), seed=0)
    assert pick
    judge = judge_for(template, pick, part)
    for verdict in map(judge.judge, answers):
        read_as, message = one_line(verdict.read_as), plain(verdict.message)
        if output_format == "json":
            mistakes = [mistake.id for mistake in verdict.mistakes]
            print_json(
                {"verdict": verdict.verdict, "mistakes": mistakes, "read_as": read_as, "message": message}
            )
        else:
            titles = "".join(f" [{mistake.title}]" for mistake in verdict.mistakes)
            click.echo(f"{verdict.verdict}: {read_as}{titles}".removesuffix(": "))
            click.echo("".join(f"  {line}\n" for line in message.splitlines() if line), nl=False)
