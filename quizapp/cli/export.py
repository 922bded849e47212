"""`quizapp export`"""

import time
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

import click

from quizapp import jobs
from quizapp.bank.blueprint import load_blueprint
from quizapp.bank.catalogue import Bank, Entry
from quizapp.bank.files import SUFFIXES
from quizapp.cli.options import COUNT, SEED, fresh_seed, with_bank
from quizapp.cli.terminal import progress, progress_bar, report, warn
from quizapp.errors import ManyErrors, QuizError, each_error, printable
from quizapp.export.extras import require_extra
from quizapp.export.files import check_free, write_together
from quizapp.export.groups import QuestionGroup, question_groups
from quizapp.export.items import every_part
from quizapp.export.moodle import moodle_xml
from quizapp.export.qti import qti_zip
from quizapp.prose import counted
from quizapp.shell import only_match
from quizapp.study.paper import draw_paper
from quizapp.variant import Pick, Variant

# Anki recognises a card by its seed, so a deck always starts at the same one. Tests start at a random one.
ANKI_SEED = 1
_ENDINGS = {"pdf": ".pdf", "moodle": ".xml", "qti": ".zip", "anki": ".apkg"}


@click.command("export")
@click.argument("selection", nargs=-1)
@click.option("--format", "kind", type=click.Choice(list(_ENDINGS)), required=True, help="qti is for Canvas.")
@click.option("--count", type=COUNT, default=1, metavar="K", help="Papers, or variants of each question.")
@click.option("--output", "-o", type=Path, required=True, metavar="PATH", help="The file to write.")
@click.option(
    "--seed", type=SEED, metavar="S", help=f"The first seed. Default: random; {ANKI_SEED} for anki."
)
@click.option("--title", help="Of a paper or a Canvas quiz.")
@click.option("--force", is_flag=True, help="Replace files that exist.")
@with_bank
def command(
    bank: Bank,
    selection: tuple[str, ...],
    kind: str,
    count: int,
    output: Path,
    seed: int | None,
    title: str | None,
    force: bool,
) -> None:
    """Write questions for paper (pdf), Moodle, Canvas (qti) or Anki.

    SELECTION is any number of ids, topics, files or folders; none means all. For pdf it may instead be one
    exam blueprint, by name or file. The variants are those that `show` gives for seeds S, S+1, … In Moodle
    and Canvas each part gets K variants of its own, so that none gives away another's key.
    """
    if title is not None and kind not in ("pdf", "qti"):
        raise click.UsageError("--title is for pdf and qti")
    # Even with --force, a mistyped name must not replace a question file or another format's export.
    if output.suffix.lower() in {*SUFFIXES, *_ENDINGS.values()} - {_ENDINGS[kind]}:
        raise QuizError(f"{output} is no name for a {kind} export; end --output with {_ENDINGS[kind]}")
    require_extra(kind)
    if seed is None:
        seed = ANKI_SEED if kind == "anki" else fresh_seed()
    seeds = range(seed, seed + count)
    beside = ("-solutions.pdf", "-keys.csv") if kind == "pdf" else ()
    paths = [output, *(output.parent / f"{output.stem}{ending}" for ending in beside)]
    check_free(paths, force)  # now, so that nobody waits for an export that cannot be saved

    if kind == "pdf":
        contents = _papers(bank, selection, seeds, title)
    elif kind == "anki":
        contents = [_decks(bank, _entries(bank, selection), seeds)]
    else:
        contents = [_quiz(bank, _entries(bank, selection), seeds, kind, title)]
    write_together(dict(zip(paths, contents, strict=True)), force)
    made = counted(count, "paper") if kind == "pdf" else f"{counted(count, 'variant')} of each part"
    _say(f"Wrote {', '.join(map(str, paths))}: {made}, from seed {seed}.")


def _papers(bank: Bank, selection: Sequence[str], seeds: range, title: str | None) -> list[bytes]:
    from quizapp.export.pdf import Cover, Version, pdf_files  # needs the pdf extra

    versions: list[Version]
    if len(selection) == 1 and (path := _blueprint(bank, selection[0])):
        blueprint = load_blueprint(path)
        papers = [draw_paper(bank, blueprint, seed) for seed in progress(seeds, len(seeds), "Drawing")]
        terms = (counted(blueprint.minutes, "minute"), f"pass mark {blueprint.pass_mark}%")
        cover = Cover(title or blueprint.title, terms, blueprint.formula_sheet)
        versions = [paper.questions for paper in papers]
    else:
        entries = _entries(bank, selection)
        cover = Cover(title or _title(bank, entries))
        versions = list(zip(*_variants(bank, entries, seeds), strict=True))
    different = len({tuple((variant.stem, variant.parts) for variant in version) for version in versions})
    if different < len(versions):
        _say(f"Only {different} of the {len(versions)} papers are different; more questions would help.")
    return pdf_files(cover, versions, lambda batches: progress(batches, len(batches), "Typesetting"))


def _decks(bank: Bank, entries: list[Entry], seeds: range) -> bytes:
    from quizapp.export.anki import anki_package  # needs the anki extra

    variants = _variants(bank, entries, seeds)
    # Seed by seed, so that new cards cover all questions before any comes round again.
    items = every_part(variant for same_seed in zip(*variants, strict=True) for variant in same_seed)
    titles = {topic.id: topic.title for topic in bank.topics.values()}
    return anki_package(progress(items, len(items), "Writing"), titles, time.time())


def _quiz(bank: Bank, entries: list[Entry], seeds: range, kind: str, title: str | None) -> bytes:
    groups: list[QuestionGroup] = []
    for entry, variants in zip(entries, _variants(bank, entries, seeds, per_part=True), strict=True):
        groups += question_groups(variants, [part.id for part in entry.parts], partial(_variant, bank, entry))
    for group in groups:
        if len(group.part_ids) > 1:
            _say(f"{group.variant.id}: a student gets {group.name}, as one could give away another's key.")
        elif len(group.items) < len(seeds):
            _say(f"{group.variant.id}: {group.name} has only {counted(len(group.items), 'variant')}.")
    watch = partial(progress, length=len(groups), label="Writing")
    if kind == "moodle":
        return moodle_xml(watch(groups))
    return qti_zip(groups, title or _title(bank, entries), watch)


def _variants(bank: Bank, entries: list[Entry], seeds: range, per_part: bool = False) -> list[list[Variant]]:
    """A list for each entry. With `per_part`, each part gets as many variants as there are `seeds`."""
    variants: list[list[Variant]] = [[] for _ in entries]
    shares = [(at, part.id) for at, entry in enumerate(entries) for part in entry.parts]
    work = shares if per_part else [(at, None) for at in range(len(entries))]
    with progress_bar(len(work) * len(seeds), "Drawing") as advance:
        for at, part_id in work:
            first = seeds[0] + len(variants[at])
            for variant in _built(bank, entries[at], range(first, first + len(seeds)), part_id):
                variants[at].append(variant)
                advance()
    return variants


def _variant(bank: Bank, entry: Entry, seed: int) -> Variant:
    return next(_built(bank, entry, range(seed, seed + 1)))


def _built(bank: Bank, entry: Entry, seeds: range, only: str | None = None) -> Iterator[Variant]:
    variants = jobs.each(jobs.variant_for_part, bank, entry, only, items=map(Pick, seeds))
    for seed in seeds:
        try:
            yield next(variants)
        except QuizError as error:
            refusal = QuizError(f"nothing was exported, as seed {seed} of `{entry.id}` cannot be built")
            raise ManyErrors([*each_error(error), refusal]) from None


def _entries(bank: Bank, selection: Sequence[str]) -> list[Entry]:
    """A broken file among those asked for stops the export, which would otherwise lack a question."""
    for name in selection:
        if _blueprint(bank, name):
            raise QuizError(f"`{name}` is an exam blueprint; export it by itself, with --format pdf")
    faults = [] if selection else list(bank.faults)
    entries = bank.select(selection, faults)
    if faults:
        raise ManyErrors([*faults, QuizError("nothing was exported; mend that, or name the other questions")])
    report(bank.faults)
    warn(bank.unused_topics(entries))
    return entries


def _blueprint(bank: Bank, name: str) -> Path | None:
    if name in bank.entries or name in bank.topics:
        return None
    return Path(only_match(name)) if Path(name).stem.endswith(".exam") else bank.blueprints.get(name)


def _title(bank: Bank, entries: list[Entry]) -> str:
    topics = {entry.topic for entry in entries}
    return bank.topics[topics.pop()].title if len(topics) == 1 else "Exam"


def _say(message: str) -> None:
    click.echo(printable(message), err=True)
