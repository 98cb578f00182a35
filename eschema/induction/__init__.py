"""Schemas by asking a language model small questions, and the verification of any schema's relations."""
