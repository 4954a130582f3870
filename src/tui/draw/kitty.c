#include "tui/draw/kitty.h"

#include <stdlib.h>
#include <zlib.h>

#include "base/memory.h"

enum { CHUNK_BYTES = 3072 }; /* which make the 4,096 of base64 that one command may hold */

void kitty_store(int id, const struct image *image, struct buffer *out)
{
    const size_t size = (size_t)image->width * (size_t)image->height * 3;
    uLongf length = compressBound(size);
    unsigned char *rgb = memory_alloc(size + length, 1), *packed = rgb + size;

    for (size_t i = 0; i < size; i++)
        rgb[i] = (unsigned char)(image->pixels[i / 3] >> (16 - 8 * (i % 3)));
    if (compress(packed, &length, rgb, size) != Z_OK)
        length = 0;
    for (size_t at = 0; at < length; at += CHUNK_BYTES) {
        const bool more = at + CHUNK_BYTES < length;

        buffer_add_text(out, "\033_G");
        if (at == 0)
            buffer_printf(out, "a=t,i=%d,f=24,s=%d,v=%d,o=z,", id, image->width, image->height);
        buffer_printf(out, "q=2,m=%d;", more);
        buffer_add_base64(out, packed + at, more ? CHUNK_BYTES : length - at);
        buffer_add_text(out, "\033\\");
    }
    free(rgb);
}

void kitty_place(int id, int placement, const struct image *image, struct rect part,
                 struct buffer *out)
{
    buffer_printf(out, "\033_Ga=p,i=%d,p=%d,C=1,q=2", id, placement);
    if (part.w != image->width || part.h != image->height)
        buffer_printf(out, ",x=%d,y=%d,w=%d,h=%d", part.x, part.y, part.w, part.h);
    buffer_add_text(out, "\033\\");
}

void kitty_remove(int id, int placement, struct buffer *out)
{
    buffer_printf(out, "\033_Ga=d,d=i,i=%d,p=%d,q=2\033\\", id, placement);
}
