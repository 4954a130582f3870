/* What an outside engine did wrong. */
#ifndef GOMOKU_GOMOCUP_FAULT_H
#define GOMOKU_GOMOCUP_FAULT_H

enum gomocup_fault_kind {
    FAULT_NONE,
    FAULT_NOT_STARTED, /* `detail` is the system's reason */
    FAULT_ENDED,       /* it crashed, or quit */
    FAULT_SILENT,      /* no answer came in time */
    FAULT_FLOOD,       /* it wrote without end */
    FAULT_NONSENSE,    /* `detail` is what it wrote in place of an answer */
    FAULT_BOARD,       /* it refused the size or the rule; `detail` is its reason, or "" */
    FAULT_REFUSED,     /* it refused to move; `detail` is its reason, or "" */
    FAULT_ILLEGAL,     /* `detail` names its move: as "h8", or as "X,Y" if that is off the board */
};

enum { FAULT_DETAIL_SIZE = 64 };

struct gomocup_fault {
    enum gomocup_fault_kind kind;
    char detail[FAULT_DETAIL_SIZE]; /* safe to print */
};

#endif
