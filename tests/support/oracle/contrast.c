#include "support/oracle/contrast.h"

#include <math.h>
#include <stdint.h>

static uint32_t xterm_rgb(int index)
{
    static const uint32_t basic[] = {
        0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5,
        0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff,
    };
    static const uint32_t cube[] = { 0, 95, 135, 175, 215, 255 };

    if (index < 16)
        return basic[index];
    if (index >= 232)
        return 0x010101U * (uint32_t)(8 + 10 * (index - 232));
    index -= 16;
    return cube[index / 36] << 16 | cube[index / 6 % 6] << 8 | cube[index % 6];
}

static double linear(uint32_t channel)
{
    const double value = (channel & 0xff) / 255.0;

    return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
}

static double luminance(int index)
{
    const uint32_t rgb = xterm_rgb(index);

    return 0.2126 * linear(rgb >> 16) + 0.7152 * linear(rgb >> 8) + 0.0722 * linear(rgb);
}

double contrast_ratio(int a, int b)
{
    return (fmax(luminance(a), luminance(b)) + 0.05) / (fmin(luminance(a), luminance(b)) + 0.05);
}
