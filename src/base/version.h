#ifndef BASE_VERSION_H
#define BASE_VERSION_H

#define SWEEPSTONE_VERSION "1.1.0"
#define SWEEPSTONE_COPYRIGHT "Copyright (c) 2026 The Sweepstone authors"

#endif
