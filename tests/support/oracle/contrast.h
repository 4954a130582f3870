/* WCAG's contrast ratio, on xterm's default palette. */
#ifndef SUPPORT_ORACLE_CONTRAST_H
#define SUPPORT_ORACLE_CONTRAST_H

/* The least for letters and digits, and for signs that are known by their shape. */
#define CONTRAST_TEXT 4.5
#define CONTRAST_SIGN 3.0

/* Of two of the 256 colours: from 1 to 21. */
double contrast_ratio(int a, int b);

#endif
