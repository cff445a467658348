/* Sends a message to the application's messengers, or to standard error if none takes it. */
#ifndef SPVWALK_LAYER_MESSAGES_H
#define SPVWALK_LAYER_MESSAGES_H

#include "layer.h"

typedef struct message {
    bool is_error;  /* or else a warning */
    const char *id; /* a VUID, or a name of the layer's own */
    const char *text;
    VkDevice device; /* or NULL */
} message;

void message_send(layer_instance *instance, const message *sent);

/* While an instance is being made, its messengers are those in its create info's `chain`. */
void message_send_early(const void *chain, const message *sent);

/* Frees the records of messengers that the application has not destroyed. */
void messengers_free(layer_instance *instance);

#endif
