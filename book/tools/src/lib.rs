//! Draws the figures of Fledgling's book and tests its pages.
