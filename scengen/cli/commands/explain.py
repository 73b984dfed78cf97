"""`scengen explain`."""

import click


@click.command("explain")
@click.argument("code", required=False)
@click.option("--all", "everything", is_flag=True, help="Print every explanation, as Markdown.")
def command(code: str | None, everything: bool) -> None:
    """Say what a finding means, and how to mend it.

    CODE is the name in square brackets in a report. Without it, every code is listed.

    \b
    Example:
      scengen explain unknown-key
    """
    from scengen.diagnostics.catalogue import catalogue_page, explain, faults

    if code is not None and everything:
        raise click.UsageError("give a CODE or --all, not both")
    if code is not None:
        fault = explain(code)
        click.echo(f"{fault.severity}[{fault.code}]\n\n{fault.explanation}")
    elif everything:
        click.echo(catalogue_page().encode("utf-8"), nl=False)
    else:
        width = max(len(fault.code) for fault in faults())
        for fault in faults():
            meaning = " ".join(fault.explanation.partition("\n\n")[0].split())
            click.echo(f"{fault.code:{width}}  {fault.severity:7}  {meaning}")
