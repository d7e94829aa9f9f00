/* A column of choices, for the keyboard or the mouse. Its layout needs no font, so that it answers
 * input in the same way when nothing is drawn. */
#pragma once

#include "platform/input.h"
#include "ui/canvas.h"

enum { MENU_MAX_ITEMS = 16 };

typedef struct {
    const char *label;
    const char *help; /* shown below the menu while it is selected; may be NULL */
    char value[48];   /* an item that has one is stepped with left and right */
} MenuItem;

typedef struct {
    MenuItem items[MENU_MAX_ITEMS];
    int count, selected;
    Rect first_row; /* the others follow below it */
} Menu;

typedef struct {
    int item; /* -1 if nothing was chosen */
    int step; /* 1, or -1 to step a value backwards */
} MenuChoice;

/* `cursor` is where the mouse is on the canvas. */
MenuChoice menu_input(Menu *menu, const InputEvent *event, Vec2 cursor);
void menu_draw(const Menu *menu, Canvas *canvas);
