title: Axis head start
description: Germany and Japan each begin with an advance.
add:
  powers:
    Germany: {technologies: [jets]}
    Japan: {technologies: [super-subs]}
  clauses:
    tactics.head-start: {section: Research, title: A head start, states: technologies}
